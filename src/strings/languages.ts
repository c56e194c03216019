/** Besides English. */
export const LANGUAGES = ['es', 'fr', 'de', 'pt', 'ja', 'ko', 'zh', 'ar'];
