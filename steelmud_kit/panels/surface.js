// Draws the kernel's HTML and forwards what is done to it. See surface.py.

const FIELDS = "input, select, textarea";
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (node) => node.getAttribute?.("id") || node.getAttribute?.("data-key") || "";

// Changes the page in place, so that focus, scrolling, open folds and half-typed text all stay.
function morph(page, wanted) {
  const fresh = [...wanted.childNodes];
  fresh.forEach((want, place) => {
    const have = page.childNodes[place];
    if (!have) page.append(want);
    else if (have.nodeName !== want.nodeName || keyOf(have) !== keyOf(want)) have.replaceWith(want);
    else if (want.nodeType !== Node.ELEMENT_NODE) have.nodeValue === want.nodeValue || (have.nodeValue = want.nodeValue);
    else if (!have.isEqualNode(want)) patch(have, want);
  });
  while (page.childNodes.length > fresh.length) page.lastChild.remove();
}

function patch(have, want) {
  const stated = () => [have.dataset.act, have.name, have.defaultValue, have.defaultChecked, have.querySelector("[selected]")?.value].join();
  const before = have.matches(FIELDS) && stated();
  const gmsOwn = (name) => name === "open" || name === "aria-invalid";
  for (const name of have.getAttributeNames()) if (!want.hasAttribute(name) && !gmsOwn(name)) have.removeAttribute(name);
  for (const { name, value } of want.attributes) if (have.getAttribute(name) !== value && !gmsOwn(name)) have.setAttribute(name, value);
  morph(have, want);
  if (before && before !== stated()) reset(have);
}

function reset(field) {
  if ("live" in field.dataset && field === document.activeElement) return; // the typing has run ahead of the kernel
  field.removeAttribute("aria-invalid");
  if (isTick(field)) field.checked = field.defaultChecked;
  else if (field.options) field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  else field.value = field.defaultValue;
}

function fieldsOf(form, submitter) {
  const data = new FormData(form, submitter);
  const names = [...form.elements].map((field) => field.name).filter((name) => name.endsWith("[]") || data.has(name));
  return Object.fromEntries(names.map((name) => [name, name.endsWith("[]") ? data.getAll(name) : data.get(name)]));
}

// The frame stays until the next is made, because a browser may still be reading it after print() returns.
function print(page) {
  document.getElementById("sm-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "sm-print", srcdoc: page, tabIndex: -1, ariaHidden: "true" });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

// Scrolls a list, and not the page, until its current item is in view.
function reveal(item) {
  const list = item.parentElement;
  const [box, row] = [list, item].map((node) => node.getBoundingClientRect());
  if (row.top < box.top || row.bottom > box.bottom) list.scrollTop += row.top - box.top - box.height / 4;
}

function render({ model, el }) {
  el.classList.add("sm-surface");
  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes a key that is pressed on a button for its own
  let edition, asked, revealed, pause;
  const draw = () => {
    const wanted = document.createElement("template");
    const inUse = el.contains(document.activeElement);
    wanted.innerHTML = model.get("value");
    morph(el, wanted.content);
    edition = model.get("edition");
    const marked = el.querySelector("[data-reveal] > [aria-current]");
    if (marked && marked !== revealed) reveal(marked);
    revealed = marked;
    // The keyboard goes to a question that has just come up, and is never left on a control that has gone.
    const lost = !el.contains(document.activeElement) || document.activeElement.disabled;
    const question = el.querySelector("[data-focus]");
    if (inUse && question) question.focus();
    else if (inUse && lost) el.querySelector("[data-home]")?.focus({ preventScroll: true });
  };
  const send = (control, values, once) => {
    asked = true;
    model.send({ act: control.dataset.act, values, ...(once && !("again" in control.dataset) ? { edition } : {}) });
  };
  el.addEventListener("click", (event) => {
    const { target, detail } = event;
    if (detail > 1 && target.closest("form:not([data-again]) button")) event.preventDefault();
    const button = target.closest("button[data-act]");
    if (button && (detail < 2 || "again" in button.dataset)) send(button, [], true);
  });
  el.addEventListener("change", ({ target }) => {
    if (target.dataset.act) send(target, [target.type === "checkbox" ? target.checked : target.value], false);
  });
  el.addEventListener("input", ({ target }) => {
    if (!("live" in target.dataset)) return;
    clearTimeout(pause);
    pause = setTimeout(() => send(target, [target.value], false), 60);
  });
  // JupyterLab cancels what Enter does in a text box, so it is done here: report the change, and send the form.
  el.addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !field.matches("input") || isTick(field)) return;
    event.preventDefault();
    field.blur();
    field.focus();
    const submitter = field.form?.querySelector('button:not([type="button"])');
    if (!submitter?.disabled) field.form?.requestSubmit(submitter);
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target, [fieldsOf(event.target, event.submitter)], true);
  });
  // Text that was turned down stays as typed. Anything else goes back to what the campaign holds.
  const answered = ({ act, taken, print: page }) => {
    if (page) return asked && print(page);
    asked = false;
    const control = [...el.querySelectorAll("[data-act]")].find((one) => one.dataset.act === act);
    for (const field of control?.matches(FIELDS) ? [control] : (control?.querySelectorAll(FIELDS) ?? [])) {
      if (taken || (field === control && (isTick(field) || field.options))) reset(field);
      else if (field.type === "text") field.setAttribute("aria-invalid", "true");
    }
  };
  model.on("change:edition", draw);
  model.on("msg:custom", answered);
  draw();
  return () => {
    model.off("change:edition", draw);
    model.off("msg:custom", answered);
  };
}

export default { render };
