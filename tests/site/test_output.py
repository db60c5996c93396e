import json

import pytest

from patience.site import SiteError, write
from patience.site.files import read_tree, write_tree
from patience.site.output import LEDGER

OLD = {"index.html": b"old", "app-1/deep/app.zip": b"1"}
NEW = {"index.html": b"new", "app-2/deep/app.zip": b"2"}


def test_a_build_replaces_the_one_before(tmp_path):
    write(OLD, tmp_path / "new/folder")
    write(NEW, tmp_path / "new/folder")
    assert read_tree(tmp_path / "new/folder") == NEW
    assert not (tmp_path / "new/folder/app-1").exists()


def test_other_files_are_kept_even_inside_our_folders(tmp_path):
    foreign = {"CNAME": b"example.org", "app-1/deep/notes.txt": b"mine"}
    write(OLD, tmp_path)
    write_tree(foreign, tmp_path)
    write(NEW, tmp_path)
    assert read_tree(tmp_path) == NEW | foreign


def test_a_foreign_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    write_tree({"index.html": b"my home page"}, tmp_path)
    with pytest.raises(SiteError, match=r"index\.html was not written by Patience"):
        write(NEW, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my home page"}


def test_a_ledger_cannot_reach_outside_its_directory(tmp_path):
    ledger = json.dumps({"files": ["../diary.txt", str(tmp_path / "diary.txt")]})
    write_tree({"diary.txt": b"", f"site/{LEDGER}": ledger.encode()}, tmp_path)
    write(NEW, tmp_path / "site")
    assert (tmp_path / "diary.txt").exists()


@pytest.mark.parametrize("ledger", [b"{", b"[]", b"{}", b'{"files": [1]}'])
def test_a_damaged_ledger_is_reported(tmp_path, ledger):
    write_tree({LEDGER: ledger}, tmp_path)
    with pytest.raises(SiteError, match="is damaged"):
        write(NEW, tmp_path)


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="not a directory"):
        write(NEW, tmp_path / "file")
