/** A drawing as a file. The core paints it in light colours with no style sheet, so a copy of it stands alone. */

const PNG_WIDTH = 1800;

export function asSvg(drawing: SVGSVGElement): Blob {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  for (const part of copy.querySelectorAll("*")) {
    for (const name of part.getAttributeNames())
      if (/^(data-|aria-|role$|tabindex$|class$)/.test(name)) part.removeAttribute(name);
  }
  const title = document.createElementNS(copy.namespaceURI, "title");
  title.textContent = drawing.getAttribute("aria-label");
  copy.prepend(title);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/** On white, and large enough for a slide. */
export async function asPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = PNG_WIDTH / Math.max(image.width, image.height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done) => canvas.toBlob((png) => done(png as Blob)));
}
