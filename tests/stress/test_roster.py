"""Every student has one row, however the work arrives."""

import io
import zipfile

import pytest

from gameia.stress import unpacking
from gameia.stress.report import Untested
from gameia.stress.roster import handed_in, roster
from gameia.stress.unpacking import ZipError
from gameia.stress.workspace import workspace
from gameia.words.language import say
from tests.stress.solutions import JAVA, C
from tests.support import posix_only


def zipped(files, encoding="utf-8", locked=False):
    """With names in this encoding, and no flag that says so."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits | locked

    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(Entry(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def saved(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def found_in(*paths):
    """By student: each source's name and language, or why there is none."""
    with workspace() as space:
        return {
            student.name: [
                say(one.cause) if isinstance(one, Untested) else (one.path.name, one.suffix)
                for one in handed_in(student, space)
            ]
            for student in roster([*map(str, paths)], space, lambda path: False)
        }


CLASS = {
    "张三/hw/main.cpp": C,
    "张三/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c": "",
    "张三/.idea/x.py": "",
    "张三/tempCodeRunnerFile.cpp": "",
    "张三/notes.txt": C,
    "李四.zip": zipped({"作业.zip": zipped({"树.py": "", "venv/lib/x.py": ""}, "gbk")}, "gbk"),
    "王五.docx": "",
    "a.cpp.txt": C,
    "b/code.txt": JAVA,
    "b/in.txt": "1\n2 0\n1\n",
    "c/x.rar": "",
    "d.zip": "no zip",
    "e.zip": zipped({"../up.c": C}),
    "f.zip": zipped({"a.c": C}, locked=True),
    "g.zip": zipped({"src\\a.c": C}),
    "h/.DS_Store": "",
    "__MACOSX/._a.cpp.txt": "",
}
FOUND = {
    "a.cpp.txt": [("a.cpp.txt", ".cpp")],
    "b": [("code.txt", ".java")],
    "c": ["found no C, C++, Python or Java source, only x.rar"],
    "d.zip": ["the zip is damaged, or is no zip"],
    "e.zip": ["the zip has a path that leads out of its folder"],
    "f.zip": ["the zip is locked with a password"],
    "g.zip": [("a.c", ".c")],
    "h": ["found no file, or only what tools leave behind"],
    "张三": [("main.cpp", ".cpp")],
    "李四.zip": [("树.py", ".py")],
    "王五.docx": ["found no C, C++, Python or Java source, only 王五.docx"],
}


def test_a_folder_below_its_wrapping(tmp_path):
    assert found_in(saved(tmp_path / "all" / "week 1", CLASS).parent) == FOUND


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_zip_inside_a_zip(encoding, tmp_path):
    inner = zipped({f"一班/{name}": data for name, data in CLASS.items()}, encoding)
    (path := tmp_path / "class.ZIP").write_bytes(zipped({"inner.zip": inner}))
    assert found_in(path) == FOUND


def test_a_list_beside_the_wrapping_or_a_damaged_file_loses_nobody(tmp_path):
    files = {
        "hw/a/x.c": C,
        f"hw/{'长' * 90}.c": C,
        "hw/c/" + "d/" * 1200 + "x.c": C,
        "名单.xlsx": "",
    }
    data = bytearray(zipped(files))
    data[60] ^= 1
    found = found_in(saved(tmp_path, {"c.zip": bytes(data)}) / "c.zip")
    assert [len(name) for name in found] == [1, 1, 50, 7]
    assert found["a"] == ["the zip is damaged, or is no zip"]


def test_several_paths_are_a_student_each(tmp_path):
    saved(tmp_path, {"a/main.c": "", "b/main.c": "", "c/x.py": ""})
    paths = [tmp_path / name for name in ("a/main.c", "b/main.c", "c", "c")]
    assert [*found_in(*paths)] == [str(paths[0]), str(paths[1]), "c"]


def test_zips_share_their_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_MIB", 1)
    half = zipped({"a.c": bytes(600_000)})
    found = found_in(
        saved(tmp_path, {"x.zip": zipped({"1.zip": half, "2.zip": half}), "y.zip": half})
    )
    assert "more than 1 MiB" in found["x.zip"][1]
    assert found["y.zip"] == [("a.c", ".c")]


def test_no_damage_to_a_zip_gets_past_its_row(tmp_path):
    whole = zipped({"张/a.c": C, "张/b.c": ""})
    files = {f"{at}.zip": whole[:at] + b"\xff" + whole[at + 1 :] for at in range(len(whole))}
    assert len(found_in(saved(tmp_path, files))) == len(whole)
    with pytest.raises(ZipError, match="damaged"):
        found_in(saved(tmp_path, {"half.zip": whole[:99]}) / "half.zip")


@posix_only
def test_a_students_link_is_not_followed(tmp_path):
    saved(tmp_path, {"a/x.c": C, "b/notes.md": ""})
    (tmp_path / "b" / "y.c").symlink_to("../a/x.c")
    (tmp_path / "b" / "z").symlink_to("../a")
    (tmp_path / "c.c").symlink_to("a/x.c")
    assert "only c.c" in found_in(tmp_path)["c.c"][0]
    assert "only notes.md, y.c, z" in found_in(tmp_path)["b"][0]
