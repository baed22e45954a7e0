import pytest

from novice.core import files


def test_a_failed_write_leaves_the_old_content_and_no_draft(tmp_path):
    files.write_atomically(tmp_path / "file", b"old")
    with pytest.raises(TypeError):
        files.write_atomically(tmp_path / "file", None)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_torn_line_does_not_swallow_the_next(tmp_path):
    (tmp_path / "log").write_bytes(b"whole\ntor")
    files.append_line(tmp_path / "log", "next")
    assert files.last_lines(tmp_path / "log", 2) == ["tor", "next"]


def test_a_rotated_log_stays_small_and_keeps_its_end(tmp_path):
    for number in range(200):
        files.append_line(tmp_path / "log", str(number), rotate_at=40)
        assert files.last_lines(tmp_path / "log", 1) == [str(number)]
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 120


def test_half_a_character_pair_can_be_digested():
    assert files.digest("\ud83d") != files.digest("\ud83e")


def test_on_windows_a_write_waits_for_a_reader_to_close_the_file(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, type(tmp_path).replace

    def replace_once_closed(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(files, "RETRIES_WHILE_IN_USE", 2)
    monkeypatch.setattr(type(tmp_path), "replace", replace_once_closed)
    files.write_atomically(tmp_path / "state", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
