// Sends chosen files to the kernel, and saves what it sends back. See files.py.

const PIECE = 2_000_000; // well under the 10 MB at which a stock Jupyter server drops a message

function initialize({ model }) {
  model.on("msg:custom", ({ save }, buffers) => {
    if (!save) return;
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(buffers)), download: save });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

function render({ model, el }) {
  el.classList.add("sm-surface");
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML = `<div class="sm-cv-drop"><button type="button" class="sm-button"></button>
    <span aria-live="polite"></span><input type="file" multiple hidden></div>`;
  const [zone, button, note, chooser] = el.querySelectorAll("div, button, span, input");
  [button.textContent, note.textContent] = [model.get("label"), model.get("hint")];

  async function send(files) {
    if (!files.length || button.ariaBusy) return;
    button.ariaBusy = "true";
    note.textContent = `Reading ${files.length > 1 ? `${files.length} files` : files[0].name}…`;
    const listed = files.map(({ name, size }) => ({ name, size }));
    if (files.reduce((sum, file) => sum + file.size, 0) <= model.get("limit")) {
      const whole = new Blob(files);
      try {
        for (let at = 0; at < whole.size; at += PIECE) model.send({ at }, undefined, [await whole.slice(at, at + PIECE).arrayBuffer()]);
      } catch {
        // A folder, or a file that has gone. The kernel finds bytes missing, and says so.
      }
    }
    model.send({ files: listed });
  }
  const answered = ({ done }) => {
    if (!done) return;
    button.ariaBusy = null;
    note.textContent = model.get("hint");
    chooser.value = "";
  };
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => send([...chooser.files]));
  for (const kind of ["dragover", "dragleave", "drop"]) {
    zone.addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("sm-cv-over", kind === "dragover");
      if (kind === "drop") send([...event.dataTransfer.files]);
    });
  }
  model.on("msg:custom", answered);
  return () => model.off("msg:custom", answered);
}

export default { initialize, render };
