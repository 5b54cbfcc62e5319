"""The core as it is packed for readers."""

import lzma
import re
from io import BytesIO
from zipfile import ZipFile

from khutwa.publishing.packages import sources


def test_the_core_travels_without_the_modules_that_only_its_packing_needs(site):
    (archive,) = site.glob("runtime/*/core.bin")
    packages = {
        re.split("[/.]", name)[0] for name in ZipFile(BytesIO(lzma.decompress(archive.read_bytes()))).namelist()
    }
    assert "pyodide_core" in packages
    assert packages.isdisjoint({"pathlib", "glob", "ntpath"})


def test_widgets_figures_and_operations_take_their_words_from_the_arabic_package():
    layers = {path: text for path, text in sources().items() if re.search("/(widgets|figures|operations)/", path)}
    assert len(layers) > 50
    assert [path for path, text in layers.items() if re.search("[ء-ي]{2}", text.decode())] == []
