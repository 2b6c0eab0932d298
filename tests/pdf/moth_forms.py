"""Small forms for the tiny game, with one of each kind of field."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from d6srd.system.sheets import SheetValues
from tests.small_game import small_project

FORMS = {
    "templates/moths/sheets/sheet.html": """\
{% extends "print/form.html" %}
{% set title = "Moth sheet" %}
{% set description = "For wings & wishes." %}
{% block style %} input, select, textarea { width: 70mm; margin: 2mm; font-size: 11pt } [type=checkbox] { width: 4mm }
{% endblock %}
{% block body %}
<h1>A moth</h1>
<input name="name" title="Name">
<table><tr><th>Wings</th><th>Span</th></tr><tr>
<td><input name="wings" title="Wings" data-value="2" style="text-align: center"></td>
<td><input name="span" title="Span" data-derived style="text-align: right"></td></tr></table>
<div>Singed <input type="checkbox" name="singed" title="Singed"></div>
<select name="lamp" title="Lamp">
{% for lamp in rules.lamps.values() %}<option>{{ lamp.name }}</option>{% endfor %}</select>
<textarea name="notes" title="Notes"></textarea>
{% endblock %}
""",
    "templates/moths/sheets/card.html": """\
{% extends "print/form.html" %}
{% set title = "Bat cards" %}
{% set copies = 2 %}
{% block body %}
<input name="name" title="Name"><input name="wings" title="Wings"><input name="span" title="Span" data-derived>
{% endblock %}
""",
    "templates/moths/figures.js": """\
function figures(tables, fields) {
  return { span: fields.wings === "" ? "" : fields.wings * tables.lives + (fields.singed ? " − 1" : "") };
}
""",
}


def moth_project(folder, files=None):
    return small_project(folder, FORMS | (files or {}))


def moth(overflow=(), form="sheet", **fields):
    return SheetValues(form, fields, tuple(overflow))


def font_with(file, characters):
    """A TrueType font that draws each of the characters as a block."""
    names = [".notdef", *(f"uni{ord(character):04X}" for character in characters)]
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file)
    return file
