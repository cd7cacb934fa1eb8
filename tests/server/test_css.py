"""Minifying stylesheets."""

from kingsapp.css import minify


def test_only_spaces_that_mean_something_are_kept():
    css = """/* why */
    @media (min-width: 1px) {
      .a :is(b, i),
      .c > .d {
        margin: 0 calc(1px + 2px);
        color: red;
      }
    }
    """
    assert minify(css) == "@media (min-width:1px){.a :is(b,i),.c > .d{margin:0 calc(1px + 2px);color:red}}"
