/** How many studies the lab lists, and the site keeps. */
export const MOST_RECENT = 12;
