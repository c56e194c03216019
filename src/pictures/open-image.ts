const NOT_A_PICTURE = 'the file is damaged, or is not a PNG, JPEG, WebP or SVG picture';

/** An image's own failure says nothing of why. A fetch of the same address does. */
async function causeOfFailure(url: string, needsCors: boolean): Promise<string> {
  if (url.startsWith('data:')) return NOT_A_PICTURE;
  if (url.startsWith('file:'))
    return needsCors
      ? 'a page that is opened from a file may not draw other files. Serve the page, or use a data: address'
      : `it is missing, or ${NOT_A_PICTURE}`;
  const answerTo = (mode: RequestMode): Promise<Response | undefined> =>
    fetch(url, { mode }).catch(() => undefined);
  const answer = await answerTo('cors');
  if (answer) return answer.ok ? NOT_A_PICTURE : `its server answered ${answer.status}`;
  if (!(await answerTo('no-cors')))
    return 'its server can’t be reached, or the page’s content policy forbids it';
  return needsCors
    ? 'it is on another origin, which sent no CORS header (Access-Control-Allow-Origin)'
    : `it is missing, or ${NOT_A_PICTURE}`;
}

/** Resolves once the file has come, and before any of it is decoded. WebGL may read an image only if it `needsCors`. */
export function openImage(url: string, needsCors: boolean): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    if (needsCors) image.crossOrigin = 'anonymous';
    image.onload = () => resolve(image);
    image.onerror = async () => reject(new Error(await causeOfFailure(url, needsCors)));
    image.src = url;
  });
}
