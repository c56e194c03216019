// A file of its own, so that the part of the library that we use is fetched only for a download.
export { zipSync } from 'fflate';
