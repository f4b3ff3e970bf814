export const optionLetter = (index: number): string => String.fromCharCode(65 + index);
