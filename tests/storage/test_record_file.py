import json
from typing import NamedTuple

import pytest

from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, get
from tests.support.faults import full_disk
from tests.support.stores import store_at


class Pet(NamedTuple):
    name: str

    def to_record(self):
        return self._asdict()

    @classmethod
    def from_record(cls, record):
        return cls(get(record, "name", str))


def pets(store, version=1, **options):
    return RecordFile(store.disk, "pets", Format("pets", version, **options), Pet.from_record)


def saved(write, *records, version=1):
    header = {"format": "curses-arcade pets", "version": version}
    return write("home/pets.jsonl", "".join(json.dumps(x) + "\n" for x in [header, *records]))


def records_in(path):
    return list(map(json.loads, path.read_text().splitlines()))


def test_a_reader_is_given_the_version_and_the_original_is_kept(store, write, reports):
    path = saved(write, {"called": "Rex"}, version=2)
    original = path.read_bytes()
    file = pets(store, 3, upgrade=lambda record, version: {"name": f"{record['called']} {version}"})
    assert file.read() == [Pet("Rex 2")]
    file.add(Pet("Tom"))
    assert (file.read(), records_in(path)[0]["version"]) == ([Pet("Rex 2"), Pet("Tom")], 3)
    assert (path.with_name("pets.jsonl.version-2").read_bytes(), reports) == (original, [])


def test_unknown_records_and_fields_are_kept(store, write, reports):
    path = saved(write, {"name": "Rex", "legs": 4}, {"type": "vet", "phone": 1})
    pets(store).write_one(Pet("Tom"))
    pets(store).add(Pet("Kit"))
    assert records_in(path)[1:] == [
        {"name": "Tom", "legs": 4},
        {"name": "Kit"},
        {"type": "vet", "phone": 1},
    ]
    assert reports == []


def test_a_record_that_cannot_be_read_stays_for_a_release_that_can(store, write, home, reports):
    path = saved(write, {"name": ["Rex", "II"]})
    for name in ("Tom", "Kit"):
        pets(store_at(home, reports.append)).add(Pet(name))
    assert {"name": ["Rex", "II"]} in records_in(path)
    assert len(reports) == 1


def test_damage_is_reported_once_and_not_at_every_start(write, home, reports):
    write("home/names.jsonl", '{"name": "Ann"}\n{oops\n')
    for _ in range(3):
        assert store_at(home, reports.append).players.names() == ["Ann"]
    assert len(reports) == 1


@pytest.mark.parametrize("syncs", range(4))
def test_a_damaged_file_is_never_replaced_without_its_copy(store, write, syncs):
    path = write("home/pets.jsonl", "{oops\n")
    with full_disk(after=syncs):
        pets(store).add(Pet("Rex"))
    assert "{oops\n" in [each.read_text() for each in path.parent.glob("pets.*")]


def test_a_copy_that_could_not_be_kept_on_reading_is_kept_by_the_save(store, write, mocker):
    path = write("home/pets.jsonl", "{oops\n")
    mocker.patch.object(store.disk, "keep_copy", side_effect=OSError)
    pets(store).add(Pet("Rex"))
    assert [each.read_text() for each in path.parent.glob("pets.*.damaged-*")] == ["{oops\n"]
