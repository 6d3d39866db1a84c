/** The colours that VS Code's four default themes give a webview, by the class of its body. */
const NAMES =
  'foreground editor-background descriptionForeground textLink-foreground charts-blue dropdown-foreground dropdown-background button-foreground button-background contrastBorder'.split(
    ' ',
  );
const COLOURS = {
  'vscode-light': '#3b3b3b #ffffff #3b3b3b #005fb8 #1a85ff #3b3b3b #ffffff #ffffff #005fb8',
  'vscode-dark': '#cccccc #1f1f1f #9d9d9d #4daafc #3794ff #cccccc #313131 #ffffff #0078d4',
  'vscode-high-contrast': '#ffffff #000000 #ffffffb3 #21a6ff #3794ff #ffffff #000000 #ffffff #000000 #6fc3df',
  'vscode-high-contrast vscode-high-contrast-light':
    '#292929 #ffffff #292929b3 #0f4a85 #1a85ff #292929 #ffffff #ffffff #0f4a85 #0f4a85',
};

export const THEMES = Object.entries(COLOURS).map(
  ([name, colours]) => [name, Object.fromEntries(colours.split(' ').map((colour, at) => [NAMES[at], colour]))] as const,
);
