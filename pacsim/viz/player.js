// The replay player: transport controls over one or more Screens (painter.js).

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 64];
const STEPS_PER_SECOND = 8;
const PATIENCE_MS = 400; // how long a frame waits for its overlay, should the kernel be busy
const LAST_STEP = -1;

function button(parent, symbol, title, action) {
  const made = element("button", "", parent, symbol);
  made.title = made.ariaLabel = title;
  made.onclick = action;
  return made;
}

function slider(parent, title, action) {
  const made = Object.assign(element("input", "", parent), { type: "range", min: 0, ariaLabel: title });
  made.oninput = () => action(Number(made.value));
  return made;
}

class Player {
  constructor(model, el) {
    Object.assign(this, { model, screens: [], steps: 1, playing: null, waiting: null, loads: 0 });
    Object.assign(this, { tick: model.get("tick"), step: model.get("step") });
    this.root = Object.assign(element("div", "pacsim-player mathjax_ignore", el), { tabIndex: 0 });
    this.stage = element("div", "pacsim-stage", this.root);
    this.buildTickControls(element("div", "pacsim-controls", this.root));
    this.buildStepControls(element("div", "pacsim-controls", this.root));
    this.root.dataset.lmSuppressShortcuts = "true"; // keeps JupyterLab's own keys out
    this.root.onkeydown = (event) => this.onKey(event);
    model.on("change:_scenes", () => this.load());
    model.on("change:tick", () => this.seek(model.get("tick"), this.step));
    model.on("change:step", () => this.seek(this.tick, model.get("step")));
    model.on("change:why", () => this.update());
    model.on("change:seat", () => this.update());
    model.on("msg:custom", (message) => this.onMessage(message));
  }

  buildTickControls(row) {
    button(row, "‹", "previous tick", () => this.jump(this.tick - 1));
    this.playTicks = button(row, "▶", "play", () => this.toggle("ticks"));
    button(row, "›", "next tick", () => this.jump(this.tick + 1));
    this.scrubber = slider(row, "tick", (tick) => this.jump(tick));
    this.clock = element("span", "pacsim-clock", row);
    this.speed = Object.assign(element("select", "", row), { ariaLabel: "speed" });
    SPEEDS.forEach((speed) => this.speed.add(new Option(`${speed}×`, speed, false, speed === 1)));
    this.events = Object.assign(element("select", "", row), { ariaLabel: "jump to" });
    this.events.onchange = () => {
      this.jump(Number(this.events.value));
      this.events.selectedIndex = 0;
    };
    this.whyLabel = element("label", "", row);
    this.why = Object.assign(element("input", "", this.whyLabel), { type: "checkbox" });
    this.whyLabel.append("why");
    this.why.onchange = () => {
      this.model.set("why", this.why.checked);
      this.model.save_changes();
    };
    this.seat = Object.assign(element("select", "", row), { ariaLabel: "whose overlay" });
    this.seat.onchange = () => {
      this.model.set("seat", Number(this.seat.value));
      this.model.save_changes();
    };
    this.tickRow = row;
  }

  buildStepControls(row) {
    button(row, "‹", "previous update", () => this.jump(this.tick, Math.max(this.stepShown() - 1, 0)));
    this.playSteps = button(row, "▶", "play updates", () => this.toggle("steps"));
    button(row, "›", "next update", () => this.jump(this.tick, this.stepShown() + 1));
    this.stepper = slider(row, "update", (step) => this.jump(this.tick, step));
    this.stepClock = element("span", "pacsim-clock", row);
    this.stepRow = row;
    row.hidden = true;
  }

  async load() {
    const [scenes, ticket] = [this.model.get("_scenes"), ++this.loads];
    const images = await Promise.all(scenes.map((scene) => decodeImages(scene.images)));
    if (ticket !== this.loads) return;
    while (this.screens.length > scenes.length) this.screens.pop().root.remove();
    scenes.forEach((scene, index) => (this.screens[index] ??= new Screen(this.stage)).load(scene, images[index]));
    this.lastTick = this.scrubber.max = Math.max(...scenes.map((scene) => scene.frames)) - 1;
    const seats = scenes.flatMap((scene) => scene.seats);
    this.explains = seats.length > 0;
    const choices = [...new Set([0, ...seats])];
    this.seat.replaceChildren(...choices.map((seat) => new Option(seat ? "opponent" : "agent", seat)));
    this.seat.hidden = choices.length === 1;
    this.whyLabel.hidden = !this.explains;
    this.tickRow.hidden = this.lastTick === 0;
    this.events.replaceChildren(new Option("jump to…", ""));
    for (const { events, title } of scenes) {
      const whose = scenes.length > 1 ? `${title}: ` : "";
      events.forEach(([tick, label]) => this.events.add(new Option(`${whose}${label} at ${tick}`, tick)));
    }
    this.events.hidden = this.events.length === 1;
    this.seek(this.tick, this.step);
  }

  stepShown() {
    return this.step === LAST_STEP ? this.steps - 1 : Math.min(this.step, this.steps - 1);
  }

  seek(tick, step) {
    if (!this.screens.length) return;
    this.tick = Math.max(0, Math.min(tick, this.lastTick));
    this.step = this.steps > 1 && step >= this.steps - 1 ? LAST_STEP : step;
    this.update();
  }

  jump(tick, step = this.step) {
    this.setPlaying(null);
    this.seek(tick, step);
    this.share();
  }

  share() {
    const { tick, step } = this;
    this.model.set("tick", tick);
    this.model.set("step", step);
    this.model.save_changes();
  }

  // A frame is painted once, together with its overlay. One request is out at a time.
  update() {
    this.why.checked = this.model.get("why");
    this.seat.value = this.model.get("seat");
    const moment = { tick: this.tick, step: this.step };
    if (!this.explains || !this.why.checked) return this.draw(moment, []);
    if (this.waiting) {
      this.waiting.outdated = true;
      if (this.waiting.overdue) this.draw(moment, []);
      return;
    }
    const request = (this.waiting = { ...moment, seat: this.model.get("seat"), id: Math.random() });
    this.model.send({ ...request });
    setTimeout(() => {
      request.overdue = true;
      if (this.waiting === request) this.draw(this, []);
    }, PATIENCE_MS);
  }

  onMessage({ id, overlays, refresh }) {
    if (refresh && this.screens.length) return this.update();
    const request = this.waiting;
    if (!request || id !== request.id) return;
    this.waiting = null;
    const superseded = request.overdue && request.outdated;
    if (this.why.checked && !superseded) this.draw(request, overlays);
    if (request.outdated) this.update();
  }

  draw({ tick, step }, overlays) {
    this.screens.forEach((screen, index) => screen.draw(tick, overlays[index]));
    if (overlays.some(Boolean)) this.steps = Math.max(...overlays.map((overlay) => overlay?.steps ?? 1));
    const stepShown = step === LAST_STEP ? this.steps - 1 : Math.min(step, this.steps - 1);
    this.scrubber.value = this.tick;
    this.clock.textContent = `tick ${tick} / ${this.lastTick}`;
    this.stepRow.hidden = this.steps === 1 || !this.why.checked;
    this.stepper.max = this.steps - 1;
    this.stepper.value = this.stepShown();
    this.stepClock.textContent = `update ${stepShown} / ${this.steps - 1}`;
    this.root.dataset.drawn = overlays.some(Boolean) ? `${tick}:${stepShown}` : `${tick}`;
  }

  toggle(what) {
    if (this.playing?.what === what) return this.jump(this.tick);
    if (what === "ticks") this.seek(this.tick < this.lastTick ? this.tick : 0, LAST_STEP);
    else if (this.stepShown() === this.steps - 1) this.seek(this.tick, 0);
    this.setPlaying({ what, owed: 0, time: performance.now() });
    const run = this.playing;
    const frame = (now) => this.playing === run && (this.playOn(run, now), requestAnimationFrame(frame));
    requestAnimationFrame(frame);
  }

  playOn(run, now) {
    const rate = run.what === "ticks" ? this.screens[0].scene.rate : STEPS_PER_SECOND;
    run.owed += (Math.max(0, Math.min(now - run.time, 250)) / 1000) * rate * Number(this.speed.value);
    run.time = now;
    const due = Math.floor(run.owed);
    if (!due) return;
    run.owed -= due;
    if (run.what === "ticks") this.seek(this.tick + due, this.step);
    else this.seek(this.tick, this.stepShown() + due);
    if (run.what === "ticks" ? this.tick === this.lastTick : this.step === LAST_STEP) this.jump(this.tick);
  }

  setPlaying(run) {
    this.playing = run;
    this.playTicks.textContent = run?.what === "ticks" ? "❚❚" : "▶";
    this.playSteps.textContent = run?.what === "steps" ? "❚❚" : "▶";
  }

  onKey(event) {
    const actions = {
      " ": () => this.toggle("ticks"),
      ArrowLeft: () => this.jump(this.tick - 1),
      ArrowRight: () => this.jump(this.tick + 1),
    };
    if (event.target !== this.root || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }
}

export default {
  render({ model, el }) {
    const player = new Player(model, el);
    player.load();
    return () => player.setPlaying(null);
  },
};
