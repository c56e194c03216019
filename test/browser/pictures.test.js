// How each kind of file comes out. The help shows the same sprite as the scenes do, and holds it still.
import { expect } from 'chai';
import { closePages, eventually, openPage } from '../support/stage-page.js';

afterEach(closePages);

const [RED, BLUE, GREY] = ['#f00', '#00f', '#777'];

/** A red disc left of a blue one. On a picture that is not stretched, each is as wide as it is high. */
function discs(width, height, type, background) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  const radius = Math.min(width, height) / 5;
  context.fillStyle = background ?? '#0000';
  context.fillRect(0, 0, width, height);
  [RED, BLUE].forEach((colour, side) => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(width / 2 + (side ? radius : -radius), height / 2, radius, 0, 7);
    context.fill();
  });
  return context.canvas.convertToBlob({ type });
}

/** As a phone saves a photo that was taken upright: on its side, with a note to turn it clockwise. */
function turnedByExif(jpeg) {
  const tiff = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0];
  const note = [0xff, 0xe1, 0, tiff.length + 8, ...new TextEncoder().encode('Exif\0\0'), ...tiff];
  return new Blob([jpeg.slice(0, 2), Uint8Array.from(note), jpeg.slice(2)], { type: jpeg.type });
}

const SVG_DISCS = `<circle cx="210" cy="200" r="200" fill="${RED}"/><circle cx="610" cy="200" r="200" fill="${BLUE}"/>`;
const svgText = (attributes) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${SVG_DISCS}</svg>`;
const svg = (attributes) => new Blob([svgText(attributes)], { type: 'image/svg+xml' });

/** Where the red and the blue are in the help's picture, as shares of its size. */
function spotsOn(canvas) {
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return [0, 2].map((channel) => {
    const [xs, ys] = [[], []];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 128 || data[at + channel] < 190 || data[at + 1] > 70) continue;
      xs.push(((at / 4) % width) / width);
      ys.push(Math.floor(at / 4 / width) / width);
    }
    const [[left, right], [top, bottom]] = [xs, ys].map((all) => [Math.min(...all), Math.max(...all)]);
    return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  });
}

describe('a host’s picture', () => {
  it('keeps its proportions and its way up, and fills its place, whatever its file', async () => {
    const photo = await discs(4000, 3000, 'image/jpeg', GREY);
    /** Each with the width that one disc should have, and whether red is above blue rather than left of it. */
    const files = {
      'a 12-megapixel photo': [photo, 0.36],
      'one turned by EXIF': [turnedByExif(photo), 0.36, true],
      'a small one turned by EXIF': [turnedByExif(await discs(400, 300, 'image/jpeg', GREY)), 0.36, true],
      'a wide photo, which is kept whole': [await discs(2400, 800, 'image/jpeg', GREY), 0.12],
      'a PNG with clear margins': [await discs(900, 200, 'image/png'), 0.5],
      'a PNG of the size that browsers give an unsized SVG': [await discs(300, 150, 'image/png'), 0.5],
      'a WebP': [await discs(200, 900, 'image/webp'), 0.5],
      'an SVG of a few pixels': [svg('viewBox="0 0 820 400" width="41" height="20"'), 0.5],
      'a wide SVG with no size': [svg('viewBox="0 0 1600 400"'), 0.5],
      'a tall SVG with no size': [svg('viewBox="0 0 820 1200"'), 0.5],
      'an SVG with neither size nor viewBox': [svg(''), 0.5],
      'an SVG written in the page': [svgText('viewBox="0 0 820 400"'), 0.5],
    };
    const page = await openPage('sweets-match');
    for (const [name, [file, width, isTurned]] of Object.entries(files)) {
      page.game.innerHTML =
        typeof file === 'string'
          ? file.replace('<svg', `<svg slot="piece-1" aria-label="${name}"`)
          : `<img slot="piece-1" alt="${name}" loading="lazy" src="${URL.createObjectURL(file)}">`;
      if (!page.find('.page')) await page.open('help');
      await eventually(() => page.find('.cast bdi')?.textContent === name || page.probe.logged.length);
      page.expectQuiet();
      const [red, blue] = spotsOn(page.find('.cast canvas'));
      for (const side of [red.width, red.height, blue.width, blue.height])
        expect(side, name).to.be.closeTo(width, 0.03);
      const [along, across] = isTurned ? 'yx' : 'xy';
      expect(blue[along] - red[along], name).to.be.closeTo(width, 0.03);
      expect(
        [red[across], blue[across]].map((place) => Math.round(place * 10)),
        name,
      ).to.eql([5, 5]);
    }
  });

  it('lends its name, as text, to the cells that show it', async () => {
    const children = ['<b>Bun</b> {row}', 'Pretzel', 'Loaf', 'Tart', ''].map(
      (name, at) =>
        `<span slot="piece-${at + 1}" aria-label="${name}">${'🥐🥨🍞🥧🍩'.slice(2 * at, 2 * at + 2)}</span>`,
    );
    const page = await openPage('sweets-match', '', {
      body: `<sweets-match seed="a">${children.join('')}</sweets-match>`,
    });
    await page.play();
    const cells = [...page.game.shadowRoot.querySelectorAll('[role=gridcell]')];
    expect([...new Set(cells.map((cell) => cell.ariaLabel))].sort()).to.eql([
      '<b>Bun</b> {row}',
      'Loaf',
      'Pretzel',
      'Strawberry parfait',
      'Tart',
    ]);
    page.expectQuiet();
  });
});
