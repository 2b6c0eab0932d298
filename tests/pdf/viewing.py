"""Reads and draws PDFs with real viewers' engines."""

import io
import json
import subprocess

import pikepdf
import pypdfium2
from PIL import Image, ImageChops

from tests.fixtures import need

RENDERERS = ("poppler", "mupdf", "pdfium")
SCALE = 2


def run(program, *arguments):
    result = subprocess.run([need(program), *map(str, arguments)], capture_output=True, check=True)
    assert b"rror" not in result.stderr, result.stderr
    return result.stdout


def saved(folder, content, name="filled"):
    (file := folder / f"{name}.pdf").write_bytes(content)
    return file


def values(file):
    """Each field's value, by name."""
    with pikepdf.open(file, attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
        return {str(field.T): str(field.V) for field in pdf.Root.AcroForm.Fields}


def page_count(file):
    with pikepdf.open(file) as pdf:
        return len(pdf.pages)


def bookmarks(file):
    with pikepdf.open(file) as pdf:
        return [item.title for item in pdf.open_outline().root]


def text(file, renderer="poppler"):
    if renderer == "poppler":
        return run("pdftotext", "-raw", file, "-").decode()
    return run("mutool", "draw", "-q", "-F", "text", "-o", "-", file).decode()


def picture(file, renderer, page=0):
    if renderer == "pdfium":
        with pypdfium2.PdfDocument(file) as document:
            document.init_forms()
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
            return document[page].render(scale=SCALE).to_pil().convert("L")
    if renderer == "poppler":
        drawn = run("pdftoppm", "-gray", "-r", 72 * SCALE, "-f", page + 1, "-l", page + 1, file)
    else:
        drawn = run("mutool", "draw", "-q", "-F", "pgm", "-r", 72 * SCALE, "-o", "-", file, page + 1)
    return Image.open(io.BytesIO(drawn))


def inked_fields(filled, blank, renderer, page=0):
    """The fields that look different from the blank's. Nothing else may, and no text may reach a field's sides."""
    change = ImageChops.difference(picture(filled, renderer, page), picture(blank, renderer, page))
    change, inked = change.point(lambda level: 255 * (level > 60)), set()
    with pikepdf.open(filled) as pdf:
        height = float(pdf.pages[page].MediaBox[3])
        for widget in pdf.pages[page].Annots:
            left, bottom, right, top = map(float, widget.Rect)
            box = [round(edge * SCALE) for edge in (left, height - top, right, height - bottom)]
            if ink := change.crop(box).getbbox():
                inked.add(str(widget.T))
                assert widget.FT == "/Btn" or 0 < ink[0] < ink[2] < box[2] - box[0], f"{widget.T} is clipped"
            change.paste(0, box)
    assert change.getbbox() is None, "there is new ink outside the fields"
    return inked


def after_typing(file, edits):
    """Each field's value once MuPDF has taken some edits and run the PDF's scripts."""
    (script := file.with_suffix(".js")).write_text(f"""
        var pdf = new PDFDocument(scriptArgs[0]), edits = {json.dumps(edits)}, widgets = {{}}, pages = [], found = {{}};
        pdf.enableJS();
        for (var n = 0; n < pdf.countPages(); n++) {{
          pages.push(pdf.loadPage(n));
          var annotations = pdf.findPage(n).Annots;
          pages[n].getWidgets().forEach(function (widget, at) {{ widgets[annotations[at].T.asString()] = widget; }});
        }}
        for (var name in edits) edits[name] === true ? widgets[name].toggle() : widgets[name].setTextValue(edits[name]);
        pages.forEach(function (page) {{ page.update(); }});
        for (var name in widgets) found[name] = widgets[name].getValue();
        print(JSON.stringify(found));
    """)
    return json.loads(run("mutool", "run", script, file))
