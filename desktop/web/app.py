"""The Flask application, and the guards that keep other sites and other users away from it."""

import secrets

from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException

from desktop.web import book_pages, start_pages
from desktop.web.books import BookStore
from model.errors import Refusal
from model.importers.wordlist.limits import MOST_BYTES, MOST_FILES
from model.text.phrasing import counted
from resources import FOLDER

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # the address holds the token
    "X-Content-Type-Options": "nosniff",
}
EXPLANATIONS = {
    403: "Open the address that Gridpress printed when it started. It changes every time.",
    404: "There is no such page or book. Go back to the address that Gridpress printed.",
    413: f"That is too much to read. A list can have {MOST_BYTES // 10**6} MB in {MOST_FILES:,} files; split it up.",
}


def make_app(store: BookStore, token: str, port: int) -> Flask:
    folder = FOLDER / "web"
    app = Flask("gridpress", f"/{token}/static", folder / "static", template_folder=folder, root_path=str(folder))
    limits = {"MAX_CONTENT_LENGTH": MOST_BYTES, "MAX_FORM_MEMORY_SIZE": MOST_BYTES, "MAX_FORM_PARTS": 2 * MOST_FILES}
    app.config.update(limits, STORE=store)
    app.jinja_env.globals.update(counted=counted)
    app.register_blueprint(start_pages.pages, url_prefix=f"/{token}")
    app.register_blueprint(book_pages.pages, url_prefix=f"/{token}/books/<book_id>")
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    @app.before_request
    def guard() -> None:
        """A foreign Host is how a site reaches us through its own name, and a foreign Origin how it posts to us."""
        host = request.headers.get("Host", "").lower()
        given = request.path.lstrip("/").partition("/")[0]
        is_ours = host in hosts and request.headers.get("Origin", f"http://{host}") == f"http://{host}"
        if not (is_ours and secrets.compare_digest(given.encode(), token.encode())):
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> Response:
        status = error.code or 500
        text = EXPLANATIONS.get(status, "Gridpress could not do that. Go back, and try again.")
        if status == 403:  # any page of ours would give the token away
            return Response(text, status, mimetype="text/plain")
        return Response(render_template("problem.html", problem=text), status)

    @app.errorhandler(Refusal)
    def refuse(refusal: Refusal) -> Response:
        return Response(render_template("problem.html", problem=str(refusal)), 400)

    return app
