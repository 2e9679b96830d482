//go:build browser

package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"
)

func TestInFirefox(t *testing.T) {
	site, report := siteHandler(t), make(chan string, 1)
	var isOffline atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/run":
			http.ServeFile(w, r, "testdata/firefox.html")
		case r.URL.Path == "/offline":
			isOffline.Store(true)
		case r.URL.Path == "/report":
			outcome, _ := io.ReadAll(r.Body) // one that is cut short fails the test
			report <- string(outcome)
		case isOffline.Load(), r.URL.Host != "":
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			site.ServeHTTP(w, r)
		}
	}))
	defer server.Close()

	// With this server as its proxy, Firefox's own background requests go no further.
	profile := t.TempDir()
	preferences := fmt.Sprintf(`user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false);
		user_pref("network.proxy.allow_bypass", false);
		user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %d);
		user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %[1]d);`, server.Listener.Addr().(*net.TCPAddr).Port)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	defer stop()
	boards := url.Values{"puzzle": {puzzle}, "slow": {slow}}
	browser := exec.CommandContext(ctx, "firefox-esr", "--headless", "--no-remote", "--profile", profile, server.URL+"/run?"+boards.Encode())
	// Waiting for its output to close waits for its child processes too, which write to the profile.
	browser.Env, browser.Stderr, browser.WaitDelay = append(os.Environ(), "HOME="+profile), io.Discard, 20*time.Second
	ended := make(chan error, 1)
	go func() { ended <- browser.Run() }()
	select {
	case outcome := <-report:
		if outcome != "passed" {
			t.Error(outcome)
		}
		stop()
		<-ended
	case err := <-ended:
		t.Errorf("Firefox ended without a report: %v", err)
	}
}
