/** The colours of bronze, silver and gold. */
export const METALS = ['#d0803c', '#b9c3d0', '#ffc61a'];
