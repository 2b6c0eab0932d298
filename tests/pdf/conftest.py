import pytest

from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import Project
from tests.pdf.moth_forms import moth_project
from tests.pdf.viewing import saved


@pytest.fixture(scope="session")
def writer(tmp_path_factory):
    return SheetWriter(Project.open(moth_project(tmp_path_factory.mktemp("forms"))))


@pytest.fixture
def filled(writer, tmp_path):
    """Writes a PDF for some moths, each of which is one form's values."""
    return lambda *moths, name="filled": saved(tmp_path, writer.pdf([("moths", [[each] for each in moths])]), name)
