import pytest

from kingsapp.assets.joining import join_modules


def join(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return join_modules(folder / "entry.js")


def test_a_shared_module_comes_once_and_before_its_users(tmp_path):
    joined = join(
        tmp_path,
        entry='import { b } from "./b.js";\nimport { a as first } from "./a.js";\nrun(first, b);\n',
        b='import { a } from "./a.js";\n/** Why. */\nexport const b = a + "// kept";\n',
        a="// Gone.\nexport function a() {}\n",
    )
    assert joined.count("function a") == 1
    assert (
        joined.index("function a") < joined.index('"// kept"') < joined.index("const { a: first } = module0;")
    )
    assert not any(word in joined for word in ("import", "export", "Why", "Gone"))


@pytest.mark.parametrize(
    ("source", "why"),
    [("export default 1;\n", "cannot be joined"), ('import { a } from "./entry.js";\n', "imports itself")],
)
def test_what_cannot_be_joined_is_refused(tmp_path, source, why):
    with pytest.raises(ValueError, match=why):
        join(tmp_path, entry=source)
