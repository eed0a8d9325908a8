"""Word documents and .ods files for tests, with only the parts that hold text."""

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


def ods(rows_xml):
    content = (
        '<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
        'xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" '
        'xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>'
        f'<table:table table:name="Sheet1">{rows_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(*texts, rows=1, columns=1):
    cell = '<table:table-cell office:value-type="string" table:number-columns-repeated="{}">'
    cell += "<text:p>{}</text:p></table:table-cell>"
    cells = "".join(cell.format(columns, text) for text in texts)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'
