refused-crashed = The game's engine stopped, and has been started again. Nothing was lost. Cause: { $cause }
refused-no-such-battle = There is no such battle here. It may have been deleted, or begun on another device.
refused-stale = The battle has moved on in another tab. Look at the table again.
refused-needs-server = Playing by a link needs the Brick Conquest program running on a computer that both players can reach.
refused-storage-full = There is no room left on this device, so nothing was changed. Delete a few old battles, or free some space.
refused-no-storage = The browser does not let the game save, so nothing was changed. Allow this site to keep data, and try again.
refused-newer-storage = A newer version of the game is open in another tab. Reload this page.
not-downloaded = This part of the game is not on the device yet. It will load once you are online.
