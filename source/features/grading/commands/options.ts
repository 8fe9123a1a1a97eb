export const GRADE_FORMATS = ['text', 'csv', 'json', 'gradescope'] as const;
