#!/bin/sh
# Trunk's last step. Moves the code into a folder named after its content, so that a page can only ever load its own
# worker, and tells the page and the service worker that name.
set -eu
cd "$TRUNK_STAGING_DIR"
mv static/* .
rmdir static
release=release-$(cat ./* | cksum | cut -d' ' -f1)
mkdir "$release"
mv app.js app_bg.wasm worker.js worker_bg.wasm start-page.js start-worker.js style.css "$release"
for file in index.html service-worker.js; do
    sed "s/@RELEASE@/$release/g" "$file" >stamped
    mv stamped "$file"
done
