"""Pictures that suit a phone, and the tags for a link's preview."""

import io
from random import Random
from urllib.parse import unquote

import pytest
from PIL import ExifTags, Image

from tests.marsh import FILES, Site, marsh


def picture(size, kind="JPEG", mode="RGB", **options):
    noise = Image.frombytes(mode, (90, 60), Random(1).randbytes(90 * 60 * len(mode)))
    noise.resize(size).save(saved := io.BytesIO(), kind, quality=95, **options)
    return saved.getvalue()


def test_pictures_are_sized_lazy_and_resized_and_leak_nothing(d6srd, tmp_path):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Make: "SecretCam", ExifTags.Base.Orientation: 6})
    files = {
        "d6srd.yaml": FILES["d6srd.yaml"] + "site_url: https://example.org/marsh/\n",
        "content/my map, old.jpg": picture((1200, 1800), exif=exif),
        "content/token.png": picture((500, 500), "PNG", "RGBA"),
        "content/moves.gif": picture((600, 400), "GIF", save_all=True, append_images=[Image.new("RGB", (600, 400))]),
        "content/icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>',
        "content/broken.png": "no picture",
        "content/lair.jpg": picture((900, 600)),
        "content/secret.md": "---\ndraft: true\n---\n![Lair](lair.jpg)",
        "content/art.md": '# Art & "craft"\n\nA <b>fine</b> "view". %%![Lair](lair.jpg)%%\n\n![Map](<my map, old.jpg>) '
        "![Token|100](token.png) ![Moves](moves.gif) ![Icon](icon.svg) ![Broken](broken.png)",
    }
    site = Site(d6srd, marsh(tmp_path, files))
    page = site.page("art")
    shown = page.xpath("//article//img")
    sizes = [(each.get("width"), each.get("height"), "srcset" in each.attrib) for each in shown]
    assert sizes == [
        ("1800", "1200", True),
        ("100", "100", True),
        ("600", "400", False),
        ("30", "20", False),
        (None, None, False),
    ]
    assert {each.get("loading") for each in shown} == {"lazy"}

    def copies(element):
        candidates = map(str.split, element.get("srcset").split(","))
        return {width: Image.open(site.folder / "art" / unquote(address)) for address, width in candidates}

    assert {width: copy.size for width, copy in copies(shown[0]).items()} == {
        f"{width}w": (width, pytest.approx(width * 2 / 3, abs=1)) for width in (400, 800, 1200, 1600)
    }
    assert copies(shown[1])["400w"].mode == "RGBA"
    published = [file for file in site.folder.rglob("*") if file.is_file()]
    assert [file for file in published if "lair" in file.name or b"SecretCam" in file.read_bytes()] == []

    tags = {each.get("property"): each.get("content") for each in page.xpath("//meta[@property]")}
    assert (tags["og:title"], tags["og:description"]) == ("Art & “craft”", "A fine “view”.")
    assert tags["og:url"] == "https://example.org/marsh/art/"
    preview = Image.open(site.folder / unquote(tags["og:image"].removeprefix("https://example.org/marsh/")))
    assert (preview.format, preview.size) == ("JPEG", (1200, 800))
    assert site.page("items").xpath("//meta[@property='og:image']/@content") == [
        "https://example.org/marsh/assets/icons/512.png"
    ]
