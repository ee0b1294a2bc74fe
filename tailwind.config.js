const colours = ['desk', 'paper', 'ink', 'faint', 'rule', 'edge', 'accent', 'wash'];

/** The colours' light and dark values are in src/app/theme.css. */
export default {
  content: ['index.html', 'src/**/*.tsx'],
  theme: {
    extend: {
      colors: Object.fromEntries(colours.map((name) => [name, `var(--${name})`])),
      fontFamily: {
        sans: ['"Source Sans 3 Variable"', 'system-ui', 'sans-serif'],
        serif: ['"Source Serif 4 Variable"', 'Georgia', 'serif'],
      },
    },
  },
};
