"""Compiled templates are kept by their text."""

import jinja2

from d6srd.templating.compiled import InCache


def test_each_languages_text_of_a_template_is_compiled_once(tmp_path):
    compiled, cache = [], InCache(str(tmp_path))

    class Counting(jinja2.Environment):
        def compile(self, source, *more):
            compiled.append(source)
            return super().compile(source, *more)

    for text in ("Hello", "Bonjour", "Hello", "Bonjour"):
        jinja = Counting(loader=jinja2.DictLoader({"macros.md": text}), bytecode_cache=cache)
        assert jinja.get_template("macros.md").render() == text
    assert compiled == ["Hello", "Bonjour"]
