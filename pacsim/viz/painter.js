// Paints a frame of a scene on a canvas. core/render.py is its twin for stills.

function element(tag, className, parent, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  parent.append(made);
  return made;
}

function decodeImages(pngs) {
  return Promise.all(pngs.map((png) => createImageBitmap(new Blob([png], { type: "image/png" }))));
}

// Five numbers a placement: start, stop, image, x, y.
function placementsOf(scene) {
  const { buffer, byteOffset, byteLength } = scene.placements;
  return new Int32Array(buffer.slice(byteOffset, byteOffset + byteLength));
}

function paintLayer(pen, { shape, points, colours, size, labels }) {
  pen.lineWidth = shape === "line" ? size : 2;
  pen.font = `${size}px sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  points.forEach(([x, y, x2, y2], index) => {
    pen.fillStyle = pen.strokeStyle = colours[index];
    if (shape === "square") return pen.fillRect(x - size / 2, y - size / 2, size, size);
    if (shape === "text") return pen.fillText(labels[index], x, y);
    pen.beginPath();
    if (shape === "line") {
      pen.moveTo(x, y);
      pen.lineTo(x2, y2);
    } else {
      pen.arc(x, y, Math.max(size / 2 - (shape === "ring"), 0), 0, 2 * Math.PI);
    }
    shape === "disc" ? pen.fill() : pen.stroke();
  });
}

class Screen {
  constructor(parent) {
    this.root = element("div", "pacsim-screen", parent);
    const column = element("div", "pacsim-column", this.root);
    this.status = element("div", "pacsim-status", column);
    this.canvas = element("canvas", "", column);
    this.legend = element("div", "pacsim-legend", column);
    this.caption = element("div", "pacsim-caption", column);
    this.panel = element("div", "pacsim-panel", this.root);
    this.tooltip = element("div", "pacsim-tooltip", this.root);
    this.canvas.onmousemove = (event) => this.hover(event);
    this.canvas.onmouseleave = () => this.hover(null);
  }

  load(scene, images) {
    Object.assign(this, { scene, images, placements: placementsOf(scene) });
    const [width, height] = scene.size;
    if (this.canvas.width === width && this.canvas.height === height && this.sized) return;
    Object.assign(this.canvas, { width, height });
    this.canvas.parentNode.style.width = `${width}px`;
    this.sized = true;
  }

  draw(tick, overlay) {
    const { scene, placements } = this;
    const frame = Math.min(tick, scene.frames - 1);
    const pen = this.canvas.getContext("2d", { alpha: false });
    this.layers = overlay?.layers ?? [];
    this.left = scene.camera?.[frame] ?? 0;
    pen.resetTransform();
    pen.fillStyle = scene.background;
    pen.fillRect(0, 0, ...scene.size);
    pen.translate(-this.left, 0);
    this.paintPieces(pen, frame, 0, scene.backdrop * 5);
    this.layers.filter((layer) => layer.under).forEach((layer) => paintLayer(pen, layer));
    this.paintPieces(pen, frame, scene.backdrop * 5, placements.length);
    this.layers.filter((layer) => !layer.under).forEach((layer) => paintLayer(pen, layer));
    this.write(frame, overlay);
    this.hover(this.pointer);
  }

  paintPieces(pen, frame, from, to) {
    const rows = this.placements;
    for (let row = from; row < to; row += 5) {
      if (rows[row] > frame || frame >= rows[row + 1]) continue;
      const image = this.images[rows[row + 2]];
      pen.drawImage(image, rows[row + 3] - (image.width >> 1), rows[row + 4] - (image.height >> 1));
    }
  }

  write(frame, overlay) {
    const values = Object.entries(this.scene.status).map(([name, all]) => `${name} ${all[frame].toLocaleString("en")}`);
    this.status.textContent = [this.scene.title, ...values].filter(Boolean).join(" · ");
    this.caption.textContent = overlay?.caption ?? "";
    // Text never gives back its room, so the controls below stay under the pointer.
    // All are measured before any is set, so that the page is laid out once.
    const heights = [this.caption, this.legend, this.status].map((part) => [part, part.offsetHeight]);
    for (const [part, height] of heights) part.style.minHeight = `${height}px`;
    this.legend.replaceChildren();
    for (const [meaning, colour] of Object.entries(overlay?.legend ?? {})) {
      element("span", "", this.legend, meaning).style.borderLeftColor = colour;
    }
    this.panel.replaceChildren();
    this.panel.style.maxHeight = `${this.scene.size[1] + 40}px`;
    for (const [line, lit] of overlay?.panel ?? []) element("div", lit ? "pacsim-lit" : "", this.panel, line);
  }

  hover(pointer) {
    this.pointer = pointer;
    const label = pointer && this.labelUnder(pointer);
    this.tooltip.style.display = label ? "block" : "none";
    if (!label) return;
    const corner = this.root.getBoundingClientRect();
    this.tooltip.textContent = label;
    this.tooltip.style.left = `${pointer.clientX - corner.left + 14}px`;
    this.tooltip.style.top = `${pointer.clientY - corner.top + 14}px`;
  }

  labelUnder({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const [x, y] = [(clientX - box.left) * scale + this.left, (clientY - box.top) * scale];
    let [nearest, least] = [null, Infinity];
    for (const { shape, points, labels, size } of this.layers ?? []) {
      if (!labels || shape === "text") continue;
      points.forEach(([x1, y1, x2 = x1, y2 = y1], index) => {
        const gap = Math.hypot((x1 + x2) / 2 - x, (y1 + y2) / 2 - y);
        if (labels[index] && gap <= Math.max(size * 0.7, 10) && gap <= least) [nearest, least] = [labels[index], gap];
      });
    }
    return nearest;
  }
}
