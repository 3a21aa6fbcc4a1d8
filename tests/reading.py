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
