/** The rules that both languages share. */
export {};
