// Keyboard play. This side keeps time and paints (painter.js); the kernel plays each tick.

const MOST_TICKS_AT_ONCE = 3; // after a stall the game slows down, rather than leaping ahead
const MOST_REQUESTS = 2; // so that a round trip may take longer than a tick, and each tick still be painted

class Console {
  constructor(model, el) {
    Object.assign(this, { model, images: [], held: [], tapped: [], running: false, unanswered: 0 });
    this.painted = Promise.resolve();
    this.root = element("div", "pacsim-player mathjax_ignore", el);
    const row = element("div", "pacsim-controls", this.root);
    this.name = Object.assign(element("input", "", row), { placeholder: "your name", ariaLabel: "your name" });
    this.name.oninput = () => {
      model.set("name", this.name.value);
      model.save_changes();
    };
    this.button = element("button", "", row, "Start");
    this.button.onclick = () => this.start();
    element("span", "", row, model.get("_keys_help"));
    this.stage = Object.assign(element("div", "pacsim-stage", this.root), { tabIndex: 0 });
    this.root.dataset.lmSuppressShortcuts = "true"; // keeps JupyterLab's own keys out
    this.stage.onkeydown = this.stage.onkeyup = (event) => this.onKey(event);
    this.stage.onblur = () => this.running && this.stop("Continue", "Paused.");
    this.screen = new Screen(this.stage);
    this.note = element("div", "pacsim-caption", this.root);
    const showName = () => (this.name.value = model.get("name"));
    showName();
    model.on("change:name", showName);
    // Images decode asynchronously, so frames queue to stay in order.
    model.on("msg:custom", (...reply) => (this.painted = this.painted.then(() => this.show(...reply))));
    this.send({ fresh: true });
  }

  send(request) {
    this.unanswered++;
    this.model.send(request);
  }

  start() {
    Object.assign(this, { running: true, held: [], tapped: [], owed: 0, time: performance.now() });
    this.button.disabled = true;
    this.note.textContent = "";
    this.stage.focus();
    this.send({ start: true });
    clearInterval(this.timer);
    this.timer = setInterval(() => this.keepTime(), 4);
  }

  stop(label, note) {
    clearInterval(this.timer);
    this.running = this.button.disabled = false;
    this.button.textContent = label;
    this.note.textContent = note;
  }

  keepTime() {
    const now = performance.now();
    this.owed = Math.min(this.owed + ((now - this.time) / 1000) * (this.rate ?? 0), MOST_TICKS_AT_ONCE);
    this.time = now;
    const ticks = Math.floor(this.owed);
    if (this.unanswered >= MOST_REQUESTS || !ticks) return;
    this.owed -= ticks;
    const keys = [...this.tapped.filter((key) => !this.held.includes(key)), ...this.held];
    this.tapped = [];
    this.send({ ticks, keys });
  }

  onKey(event) {
    const key = event.key.toLowerCase();
    if (key === "tab" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "escape") return this.stage.blur();
    if (event.repeat) return;
    this.held = this.held.filter((other) => other !== key);
    if (event.type === "keydown") [this.held, this.tapped].forEach((keys) => keys.push(key));
  }

  async show({ scene, numbers, first_new, tick, playing, note }, [placements, ...pngs]) {
    (await decodeImages(pngs)).forEach((image, index) => (this.images[first_new + index] = image));
    this.screen.load({ ...scene, placements }, numbers.map((number) => this.images[number]));
    this.screen.draw(0, null);
    this.root.dataset.drawn = tick;
    // Other views of this widget hear the replies too.
    Object.assign(this, { rate: scene.rate, unanswered: Math.max(this.unanswered - 1, 0) });
    // A request that was on its way as the game ended brings no note.
    if (!playing) this.stop("Play again", note || this.note.textContent);
  }
}

export default {
  render({ model, el }) {
    const game = new Console(model, el);
    return () => clearInterval(game.timer);
  },
};
