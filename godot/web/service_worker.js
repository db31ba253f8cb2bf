// Keeps a copy of the whole game for when there is no network. `cargo xtask export web` fills it in.

const { version, files } = $RELEASE;
// Other games may share the site.
const PREFIX = `cinderball ${registration.scope} `;
const CACHE = PREFIX + version;

// Asks the host whether a file has changed, so that no stale one meets those of a newer release.
const fresh = (request) => new Request(request, { cache: 'no-cache' });

async function keepRelease() {
	const cache = await caches.open(CACHE);
	await cache.addAll(files.map(fresh));
	await skipWaiting();
}

async function dropOlderReleases() {
	const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
	await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request, file) {
	try {
		return await fetch(fresh(request));
	} catch {
		return await caches.match(file, { cacheName: CACHE }) ?? Response.error();
	}
}

addEventListener('install', (event) => event.waitUntil(keepRelease()));
addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
addEventListener('fetch', (event) => {
	const file = event.request.url.replace(registration.scope, '').split(/[?#]/)[0] || 'index.html';
	if (files.includes(file)) event.respondWith(answer(event.request, file));
});
