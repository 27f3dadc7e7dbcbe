/** This script's address, which changes with its content. */
export const SCRIPT_URL = (document.currentScript as HTMLScriptElement).src;
