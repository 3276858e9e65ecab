#include "net/certificate.hpp"

#include <fstream>

#include <boost/asio/ssl/context.hpp>
#include <fmt/core.h>

#include "base/failure.hpp"

namespace mudlark::net {

namespace ssl = boost::asio::ssl;

Certificate::Certificate(std::string chain_file, std::string key_file)
    : chain_file_(std::move(chain_file)), key_file_(std::move(key_file)) {
  reread();
}

void Certificate::reread() {
  for (const std::string& file : {chain_file_, key_file_}) {
    if (!std::ifstream(file)) throw Failure(fmt::format("cannot read {}, which TLS needs", file));
  }
  auto fresh = std::make_shared<ssl::context>(ssl::context::tls_server);
  SSL_CTX* const native = fresh->native_handle();
  SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
  SSL_CTX_set_options(native, SSL_OP_NO_RENEGOTIATION);
  // Without this, OpenSSL would stop the server to ask for a passphrase.
  fresh->set_password_callback([](std::size_t, auto) { return std::string(); });

  boost::system::error_code error;
  if (fresh->use_certificate_chain_file(chain_file_, error))
    throw Failure(fmt::format("{} is not a PEM certificate: {}", chain_file_, error.message()));
  if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(native))) < 0)
    throw Failure(fmt::format("the certificate {} has expired", chain_file_));
  if (fresh->use_private_key_file(key_file_, ssl::context::pem, error) ||
      SSL_CTX_check_private_key(native) != 1)
    throw Failure(
        fmt::format("{} is not the key of {}, in PEM with no passphrase", key_file_, chain_file_));
  context_ = std::move(fresh);
}

}  // namespace mudlark::net
