"""Reading and working a panel as a GM would."""

from bs4 import BeautifulSoup


def text_of(markup):
    soup = BeautifulSoup(markup, "html.parser")
    for tip in soup.select(".sm-tip"):
        tip.decompose()
    return " ".join(soup.get_text(" ").split())


def shown(html_widget):
    return text_of(html_widget.value)


def enter(control, value):
    control.widget.value = value


def control(surface, words, kinds="button, input, select, textarea"):
    """The one enabled control on a surface whose label is these words or, failing that, starts with them."""
    found = []
    for one in BeautifulSoup(surface.value, "html.parser").select(kinds):
        label = one if one.name == "button" else one.find_parent("label")
        if not one.has_attr("disabled"):
            found.append((one, one.get("aria-label") or text_of(str(label or ""))))
    named = [one for one, label in found if label == words] or [one for one, label in found if label.startswith(words)]
    assert len(named) == 1, f"{len(named)} controls are called {words!r}, among {[label for _, label in found]}"
    return named[0]


def press(surface, words, **typed):
    """Click a button. In a form, `typed` fills fields by name, and the others keep what they show."""
    button = control(surface, words, "button")
    if button.has_attr("data-act"):
        return surface.receive({"act": button["data-act"], "values": []})
    form, fields = button.find_parent("form"), {}
    for field in [*form.select("input[name], select[name]"), *[button] * button.has_attr("name")]:
        chosen = (field.select_one("[selected]") or field.option) if field.name == "select" else field
        values = [chosen.get("value", "")] * (
            field.get("type") not in {"checkbox", "radio"} or field.has_attr("checked")
        )
        if field["name"].endswith("[]"):
            fields.setdefault(field["name"], []).extend(values)
        elif values:
            fields[field["name"]] = values[0]
    fields |= {f"{name}[]" if isinstance(value, list) else name: value for name, value in typed.items()}
    return surface.receive({"act": form["data-act"], "values": [fields]})


def change(surface, words, value):
    """Type in a field, tick a box or choose an option by its value."""
    surface.receive({"act": control(surface, words)["data-act"], "values": [value]})
