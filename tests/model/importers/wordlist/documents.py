"""Word documents for tests, with only the parts that hold text."""

import io
import zipfile
from xml.sax.saxutils import escape


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(*blocks):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f"<w:body>{''.join(blocks)}</w:body>"
    return zipped({"word/document.xml": f'<w:document xmlns:w="{space}">{body}</w:document>'})


def paragraph(text, style="Normal", bold=False):
    run = f"<w:r><w:rPr>{'<w:b/>' * bold}</w:rPr><w:t>{escape(text)}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


def table(rows):
    """None continues the merged cell above."""

    def cell(text):
        merged = "<w:tcPr><w:vMerge/></w:tcPr>" if text is None else ""
        return f"<w:tc>{merged}{''.join(map(paragraph, (text or '').splitlines()))}</w:tc>"

    return "<w:tbl>{}</w:tbl>".format("".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows))
