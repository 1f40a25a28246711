// These run in the page, and look at how it is laid out and drawn.

/** Words that cannot be scrolled to, that spill out of their control, or that lie on other words. */
export function findCutOff() {
  const faults = document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["the page scrolls sideways"] : [];
  const slack = 3; // A line's box is a little taller than its letters.
  const seen = [];
  const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const around = [];
    for (let element = text.parentElement; element !== document.body; element = element.parentElement) around.push(element);
    const isForReadersOnly = around.some((element) => getComputedStyle(element).clipPath !== "none");
    if (!text.data.trim() || isForReadersOnly) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const scroller = around.find((element) => getComputedStyle(element).overflowY === "auto");
    const floats = around.find((element) => element.matches(".toasts, header, footer, [data-block=prompt], [data-block=halves]"));
    for (const line of range.getClientRects()) {
      const isOutside = (box) => line.left < box.left - slack || line.right > box.right + slack || line.top < box.top - slack || line.bottom > box.bottom + slack;
      const bounds = around.filter((element) => element.matches(".button, .row, .card, .day, .sheet") || getComputedStyle(element).overflowX === "hidden");
      const isOffThePage = line.left < -slack || line.right > innerWidth + slack || (!scroller && line.top + scrollY < -slack);
      if (isOffThePage || bounds.some((element) => isOutside(element.getBoundingClientRect()))) faults.push(`"${text.data}" is cut off`);
      const overlap = (other, start, end) => Math.min(line[end], other[end]) - Math.max(line[start], other[start]);
      const layer = scroller ?? floats;
      const under = seen.find((other) => other.layer === layer && overlap(other.line, "left", "right") > slack && overlap(other.line, "top", "bottom") > 0.4 * line.height);
      if (under) faults.push(`"${text.data}" lies on "${under.text.data}"`);
      seen.push({ text, line, layer });
    }
  }
  return [...new Set(faults)];
}

/** Words that are broken over two lines. */
export function findBrokenWords() {
  const broken = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    if (text.parentElement.closest(":is(.unseen, .detail, .label)")?.clientWidth <= 1) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(`"${word}" is broken`);
    }
  }
  return broken;
}

/** Words that teach, and are smaller than the page's ordinary ones. */
export function findSmallLessons() {
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
  const teaching = document.querySelectorAll("[data-block=speech], [data-block=prose] p, [data-block=panel] :is(p, .readout), .row:not(.pictured) .detail");
  return [...teaching].filter((element) => sizeOf(element) <= sizeOf(document.querySelector("main"))).map(({ textContent }) => `"${textContent}" is small`);
}

/** On the screen, where the canvas is enlarged. */
export function countWallPixels() {
  const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff6b3d).length * (canvas.clientWidth / canvas.width) ** 2;
}
