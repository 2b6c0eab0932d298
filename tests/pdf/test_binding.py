import pikepdf
from PIL import ImageChops

from d6srd.pdf.fonts import font_assets
from d6srd.pdf.jobs import Job, run_jobs
from tests.pdf.moth_forms import moth
from tests.pdf.viewing import after_typing, bookmarks, page_count, picture, run, saved, text, values

HANDOUT = """<html lang="en"><title>Handout</title><link rel="stylesheet" href="fonts.css">
<body style="font-family: var(--text)"><p><a href="#end">Fly on</a><p id="end" style="break-before: page">Land"""


def test_fields_have_tooltips_and_come_in_document_order(filled):
    with pikepdf.open(filled(moth())) as pdf:
        assert [str(each.TU) for each in pdf.pages[0].Annots] == ["Name", "Wings", "Span", "Singed", "Lamp", "Notes"]
        assert list(pdf.pages[0].Annots[4].Opt) == ["Candle", "Torch"]


def test_a_filled_sheet_still_calculates(filled):
    file = filled(moth(wings="2", span="6"))
    assert after_typing(file, {"wings": "5"})["span"] == "15"  # a moth has 3 lives
    assert after_typing(file, {"singed": True, "wings": "4"})["span"] == "12 − 1"
    assert after_typing(file, {"wings": ""})["span"] == ""


def test_each_member_of_a_party_calculates_alone(filled):
    file = filled(moth(name="Ash", span="6"), moth(name="Ash", span="6"), moth(form="card", name="Bat"))
    found = after_typing(file, {"wings__2": "10", "wings__4": "7"})
    assert [found[f"span{suffix}"] for suffix in ("", "__2", "__3", "__4")] == ["6", "30", "", "21"]


def test_cards_share_pages(filled):
    file = filled(*(moth(form="card", name=name) for name in ("Ann", "Bo", "Cy")))
    assert [value for name, value in values(file).items() if name.startswith("name")] == ["Ann", "Bo", "Cy", ""]
    assert bookmarks(file) == ["Ann, Bo: Bat cards · Moths", "Cy: Bat cards · Moths"]


def test_a_party_shares_its_fonts(filled):
    one, party = filled(moth(), name="one"), filled(*[moth(name="Ash")] * 100)
    assert page_count(party) == 100
    assert len(run("pdffonts", party).splitlines()) == len(run("pdffonts", one).splitlines())


def test_plain_pages_keep_their_text_links_and_tags_among_forms(writer, tmp_path):
    (handout,) = run_jobs([Job("handout", HANDOUT, font_assets(writer.project))])
    file = saved(tmp_path, writer.pdf([("moths", [[moth(name="Ash")]]), handout, handout], title="Pack"))
    assert text(file).count("Fly on") == 2
    assert bookmarks(file) == ["Ash: Moth sheet · Moths", "Handout", "Handout"]
    with pikepdf.open(file) as pdf:
        assert [pdf.pages[page].Annots[0].Dest[0].objgen for page in (1, 3)] == [pdf.pages[n].objgen for n in (2, 4)]
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for page in pdf.pages:
            assert {tag.Pg.objgen for tag in parents[page.StructParents]} == {page.objgen}
            for annotation in page.Annots:
                assert parents[annotation.StructParent].K[0].Obj.objgen == annotation.objgen


def test_a_bound_page_looks_as_it_did_alone(writer, tmp_path):
    box = '<p style="border: 3px solid; border-radius: 9px; background: grey; transform: rotate(2deg)">A moth'
    dot = (
        '<svg aria-label="Dot" width="500" height="500" viewBox="0 0 1 1"><path d="M.104 .104L.9 .504L.104 .9"/></svg>'
    )
    (alone,) = run_jobs([Job("boxes", HANDOUT.replace("<p>", box * 5 + dot, 1), font_assets(writer.project))])
    before, after = (picture(saved(tmp_path, each), "pdfium") for each in (alone, writer.pdf([alone])))
    assert ImageChops.difference(before, after).getextrema()[1] < 90
