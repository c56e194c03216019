export type Files = Record<string, Uint8Array>;

/** Saves `<name>.zip`, which holds one folder of that name. */
export async function downloadFolder(name: string, files: Files): Promise<void> {
  const { zipSync } = await import('./zip.js');
  const link = document.createElement('a');
  link.download = `${name}.zip`;
  // The address is never revoked, since nothing says when the browser has finished with it.
  link.href = URL.createObjectURL(new Blob([zipSync({ [name]: files })], { type: 'application/zip' }));
  link.click();
}
