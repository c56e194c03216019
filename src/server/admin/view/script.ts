/** Comforts only, such as copy buttons and times in the reader's zone. Every page works without it. */
export const SCRIPT = `
for (const button of document.querySelectorAll('[data-copy]')) {
  const text = button.previousElementSibling;
  button.hidden = false;
  button.addEventListener('click', async () => {
    getSelection().selectAllChildren(text);
    // Over plain http there is no navigator.clipboard.
    const copying = navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
    if ((await copying) || document.execCommand('copy')) button.querySelector('span').textContent = 'Copied';
  });
}
for (const time of document.querySelectorAll('time[data-local]'))
  time.textContent = new Date(time.dateTime).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
for (const input of document.querySelectorAll('[data-max-bytes]'))
  input.addEventListener('change', () => {
    const most = Number(input.dataset.maxBytes);
    input.setCustomValidity(input.files[0]?.size > most ? 'The file is over ' + most / 2 ** 20 + ' MiB.' : '');
    input.reportValidity();
  });
const warning = document.querySelector('[data-unless-at]');
if (warning) warning.hidden = warning.dataset.unlessAt === new URL('..', location).href;
const zone = document.querySelector('[data-guess-zone] [name=zone]');
if (zone && zone.value === 'UTC') zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
`;
