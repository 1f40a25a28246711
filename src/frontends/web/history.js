// The browser's history has two entries of ours: "home" for the menu, from which Back leaves the site, and "inside" for
// every other screen. Back from there goes to the app, and the page then steps forward again. It must not add an entry
// instead, because browsers skip those that are added without a touch or a key.

/**
 * Opens links too. Returns a function that keeps the history in step with the app.
 * @param {App} app
 */
export function followHistory(app) {
  const bareAddress = () => location.href.split("#")[0];
  const openLink = () => location.hash.length > 1 && app.openLink(location.hash.slice(1));
  let isTravelling = false;

  /** On an entry that is not ours yet. A link stays on the inner one, so that a reload opens it again. */
  function arrive() {
    const address = location.href;
    openLink();
    history.replaceState("home", "", bareAddress());
    if (!app.isHome()) history.pushState("inside", "", address);
  }

  let room = "";
  /** So that a reload leads back into a room, and not into one that has been left. */
  function nameTheRoom() {
    const before = room;
    room = app.roomFragment();
    if (room ? location.hash !== `#${room}` : before) history.replaceState("inside", "", bareAddress() + (room && `#${room}`));
  }

  /** @param {number} entries */
  function travel(entries) {
    isTravelling = true;
    history.go(entries);
  }

  if (history.state === "inside") openLink();
  else arrive();

  addEventListener("popstate", ({ state }) => {
    const isThePlayersBack = state === "home" && !isTravelling && !app.isHome();
    isTravelling = false;
    if (state === null) arrive();
    if (!isThePlayersBack) return;
    app.goBack();
    if (!app.isHome()) travel(1);
  });

  return () => {
    const isHome = app.isHome();
    if (!isTravelling && history.state === "inside") nameTheRoom();
    if (isTravelling || isHome === (history.state === "home")) return;
    if (!isHome) return history.pushState("inside", "", bareAddress());
    // A link has done its work once its reader is back at the menu, and can then be followed again.
    if (location.hash) history.replaceState("inside", "", bareAddress());
    if (parent === window) travel(-1); // In a frame, the entry before this may be the outer page's.
  };
}
