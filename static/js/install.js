// Browsers offer service workers only over HTTPS and on localhost.
// A refusal, as in some private windows, costs nothing but the offline page.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
