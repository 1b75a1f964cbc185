package redact

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"postgres://ann:s3cret@db/arcade":             "postgres://***@db/arcade",
		`unknown command "postgres://a:s3 c/r@e@db"`:  `unknown command "postgres://***@db"`,
		"postgres:/ann:s3cret@db":                     "postgres:/***@db",
		"nats://t0ken@one:4222,nats://t0ken@two:4222": "nats://***@two:4222",
		"postgres://db/arcade?password=s3@cret&x=1":   "postgres://***",
		"postgres://ann:s3pass=cret@db":               "postgres://***",
		"host=db PASSWORD = 's3 cret' user=ann":       "host=db PASSWORD =***",
		"host=db sslpassword=s3cret":                  "host=db sslpassword=***",
		"nats://one:4222":                             "nats://one:4222",
		"ssh ann@host, with size=large":               "ssh ann@host, with size=large",
	} {
		if got := Text(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestCheckURL(t *testing.T) {
	for url, isClear := range map[string]bool{
		"postgres://ann:s3%40cret@db/arcade": true,
		"postgres://db/arcade":               true,
		"host=db password=a@b":               true,
		"postgres://ann:12/34@db/arcade":     false,
		"postgres://ann:s3@cret@db":          false,
		"nats://ann:12?34@one":               false,
	} {
		if err := CheckURL(url); (err == nil) != isClear {
			t.Errorf("%s gave %v", url, err)
		}
	}
}
