// One copy of plotly.js serves every chart on the page. Whichever chart needs it first asks its kernel.
const PATIENCE = 5000;
const shared = (window.steelmudPlotly ??= { askedAt: -PATIENCE });
shared.ready ??= new Promise((resolve) => (shared.resolve = resolve));

function loadPlotly(model) {
  if (!shared.loading && performance.now() - shared.askedAt >= PATIENCE) {
    shared.askedAt = performance.now();
    model.on("msg:custom", (_, buffers) => {
      if (shared.loading) return;
      shared.loading = true;
      const script = document.createElement("script");
      script.src = URL.createObjectURL(new Blob(buffers, { type: "text/javascript" }));
      script.onload = () => shared.resolve(window.Plotly);
      document.head.append(script);
    });
    model.send("plotly?");
  }
  return shared.ready;
}

function themed(figure, element) {
  const style = getComputedStyle(element);
  const colour = (_, name) => (name === "--sm-ink" ? style.color : style.getPropertyValue(name).trim());
  return JSON.parse(JSON.stringify(figure).replace(/var\((--sm-[a-z]+)\)/g, colour));
}

function render({ model, el }) {
  const box = el.appendChild(document.createElement("div"));
  box.setAttribute("role", "img");
  box.setAttribute("aria-label", model.get("label"));
  let frame = 0;

  async function draw() {
    const figure = model.get("figure");
    box.style.height = `${figure.layout?.height ?? 0}px`;
    box.hidden = !figure.data;
    const Plotly = await loadPlotly(model);
    if (!figure.data || !el.clientWidth || figure !== model.get("figure")) return;
    const { data, layout } = themed(figure, el);
    Plotly.react(box, data, { ...layout, width: el.clientWidth }, { displayModeBar: false });
  }
  function soon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }

  const size = new ResizeObserver(soon);
  const theme = new MutationObserver(soon);
  size.observe(el);
  theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  theme.observe(document.documentElement, { attributeFilter: ["data-sm-theme"] });
  model.on("change:figure", soon);
  soon();
  return () => {
    size.disconnect();
    theme.disconnect();
    model.off("change:figure", soon);
    window.Plotly?.purge(box);
  };
}

export default { render };
