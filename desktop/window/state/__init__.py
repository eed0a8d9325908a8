"""The open book, the work that runs on it, and what the window remembers."""

from desktop.core.pickling import send_projects_as_msgpack

send_projects_as_msgpack()
