import re
from collections import Counter
from pathlib import Path

import arcade


def test_one_name_is_one_class():
    sources = Path(arcade.__file__).parent.rglob("*.py")
    text = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    names = Counter(re.findall(r"^class (\w+)", text, re.MULTILINE))
    assert names["Board"] == 1
    assert [name for name, count in names.items() if count > 1] == []
