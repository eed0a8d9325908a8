"""One puzzle's file, by the writer that its kind names."""

from desktop.core.export.exports import write_puzzle


def puzzle_ipuz(project, index):
    return write_puzzle(project, index, "ipuz").files[".ipuz"]


def puzzle_text(project, index):
    return write_puzzle(project, index, "text").files[".txt"].decode()


def puzzle_html(project, index):
    return write_puzzle(project, index, "html").files[".html"].decode()
