"""One way to drive Chromium, Firefox and WebKit, over WebDriver. Tests get a Browser from the `browser` fixture."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import WebDriverWait

WINDOW = (1280, 900)
PATIENCE = 20  # seconds; only a failing test waits this long
MODIFIERS = {"Ctrl": Keys.CONTROL, "Shift": Keys.SHIFT}


class MissingProgram(Exception):
    pass


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise MissingProgram(names[0])


def _chromium(stack):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser", "google-chrome")
    for flag in ("--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start as root without it
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # The driver lets files share their storage, which a reader's Firefox does not.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(stack):
    program = _program("WebKitWebDriver")
    environment = {**os.environ, "DISPLAY": stack.enter_context(_virtual_screen()), "GDK_BACKEND": "x11"}
    environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program, env=environment))


@contextmanager
def _virtual_screen():
    """WebKit has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def started(name):
    with ExitStack() as stack:
        driver = stack.enter_context({"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name](stack))
        driver.set_window_size(*WINDOW)
        yield Browser(name, driver)


class Browser:
    def __init__(self, name, driver):
        self.name, self.driver = name, driver

    def open(self, address):
        self.driver.get(address.as_uri() if isinstance(address, Path) else address)

    def open_in_frame(self, page, width, height):
        """A window cannot be made as narrow as a phone, but a frame can."""
        holder = page.with_name(f"holder-of-{page.name}")
        frame = f'<iframe src="{page.name}" style="width: {width}px; height: {height}px; border: 0"></iframe>'
        holder.write_text(f'<!DOCTYPE html><body style="margin: 0">{frame}', encoding="utf-8")
        self.open(holder)
        self.driver.switch_to.frame(0)

    def reload(self):
        self.driver.refresh()

    @contextmanager
    def second_tab(self):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        try:
            yield
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, condition):
        # A script that is running when its page unloads fails, and is asked again of the next page. Each driver
        # has its own error for that, and Chromium's "aborted by navigation" has no class of its own.
        WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=[WebDriverException]).until(lambda _: condition())

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def visible_text(self):
        return self.run("return document.body.innerText")

    def box(self, selector):
        return self.run("return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)

    def style(self, selector, name, pseudo=None):
        script = "return getComputedStyle(document.querySelector(arguments[0]), arguments[2])[arguments[1]]"
        return self.run(script, selector, name, pseudo)

    def element(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        self.element(selector).click()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def press(self, keys):
        """Names such as "Enter Ctrl+k Left", with spaces between."""
        chain = ActionChains(self.driver)
        for chord in keys.split():
            *held, key = chord.split("+")
            for name in held:
                chain.key_down(MODIFIERS[name])
            chain.send_keys(key if len(key) == 1 else getattr(Keys, key.upper()))
            for name in held:
                chain.key_up(MODIFIERS[name])
        chain.perform()

    def swipe(self, *selectors, finger=False):
        """Down on the first element and up on the last. WebKit's driver has no finger, and uses the mouse."""
        kind = "touch" if finger and self.name != "webkit" else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        first, *others = map(self._centre, selectors)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for place in others:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def _centre(self, selector):
        box = self.box(selector)
        return round(box["left"] + box["width"] / 2), round(box["top"] + box["height"] / 2)

    def tap(self, selector):
        self.swipe(selector, finger=True)
