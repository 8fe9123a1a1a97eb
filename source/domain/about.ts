/** What every game says about itself, whatever its kind. */
export interface About {
  readonly id: string;
  readonly name: string;
  /** Empty when the rule file gives none. */
  readonly description: string;
  readonly menu: MenuPlace;
}

export interface MenuPlace {
  /** Shown instead of a long name. */
  readonly label?: string;
  /** The submenu to appear in; the main menu when absent. */
  readonly group?: string;
  /** Low numbers come first, and games without one last. */
  readonly order?: number;
}

/** The name for menus and lists. */
export const shortName = ({ name, menu }: About): string => menu.label ?? name;
