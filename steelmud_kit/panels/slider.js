// A range whose stops lie under the middles of a chart's columns. See slider.py.

function render({ model, el }) {
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML = `<div class="sm-cv-slider"><span aria-hidden="true"></span><input type="range" id="sm-cv-slider" aria-label="Slide its armour"></div>`;
  const [label, range] = el.querySelectorAll("span, input");
  const draw = () => {
    Object.assign(range, { min: model.get("low"), max: model.get("high"), value: model.get("value") });
    range.style.setProperty("--sm-steps", range.max - range.min + 1);
    range.ariaValueText = label.textContent = `DR ${range.value}`;
  };
  range.addEventListener("input", () => {
    model.set("value", range.valueAsNumber);
    model.save_changes();
  });
  const changes = ["value", "low", "high"].map((name) => `change:${name}`);
  for (const change of changes) model.on(change, draw);
  draw();
  return () => changes.forEach((change) => model.off(change, draw));
}

export default { render };
